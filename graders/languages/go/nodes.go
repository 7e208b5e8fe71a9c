package watch

// Builds and writes trees, graphs and linked lists, as the tables of graders/linked.py. The node type may
// be the file's own, so it is known only by its fields.

import (
	"reflect"
	"strconv"
)

var (
	shapes     = [][]string{{"Left", "Right"}, {"Neighbors"}, {"Next"}}
	linkFields = map[reflect.Type][]int{}
	givenGraph []reflect.Value
)

// linksIn returns the indexes of the fields that link such a node, or none for any other pointer.
func linksIn(pointer reflect.Type) []int {
	links, isKnown := linkFields[pointer]
	if isKnown || pointer.Elem().Kind() != reflect.Struct {
		return links
	}
	if _, hasValue := pointer.Elem().FieldByName("Val"); hasValue {
		for _, names := range shapes {
			if links = fieldsLinking(pointer, names); links != nil {
				break
			}
		}
	}
	linkFields[pointer] = links
	return links
}

func fieldsLinking(pointer reflect.Type, names []string) (indexes []int) {
	for _, name := range names {
		field, _ := pointer.Elem().FieldByName(name)
		if len(field.Index) != 1 || field.Type != pointer && field.Type != reflect.SliceOf(pointer) {
			return nil
		}
		indexes = append(indexes, field.Index[0])
	}
	return indexes
}

func isGraph(pointer reflect.Type) bool {
	return pointer.Elem().Field(linksIn(pointer)[0]).Type.Kind() == reflect.Slice
}

func readNodes(root reflect.Value) {
	pointer, nodes := root.Type(), make([]reflect.Value, nextNumber())
	for i := range nodes {
		nodes[i] = reflect.New(pointer.Elem())
		read(nodes[i].Elem().FieldByName("Val"))
	}
	for _, node := range nodes {
		for i := range nextNumber() {
			if index := nextNumber(); isGraph(pointer) {
				neighbors := node.Elem().Field(linksIn(pointer)[0])
				neighbors.Set(reflect.Append(neighbors, nodes[index]))
			} else if index >= 0 {
				node.Elem().Field(linksIn(pointer)[i]).Set(nodes[index])
			}
		}
	}
	if isGraph(pointer) {
		givenGraph = nodes
	}
	if len(nodes) > 0 {
		root.Set(nodes[0])
	}
}

func appendTable(out []byte, root reflect.Value) []byte {
	var nodes []reflect.Value
	numbers := map[uintptr]int{}
	appendLink := func(out []byte, node reflect.Value) []byte {
		if node.IsNil() {
			return append(out, ",null"...)
		}
		if _, isKnown := numbers[node.Pointer()]; !isKnown {
			numbers[node.Pointer()], nodes = len(nodes), append(nodes, node)
		}
		return strconv.AppendInt(append(out, ','), int64(numbers[node.Pointer()]), 10)
	}
	if isGraph(root.Type()) {
		for number, node := range givenGraph {
			numbers[node.Pointer()], nodes = number, append(nodes, node)
		}
	}
	out = appendLink(append(out, `["n"`...), root)
	for i := 0; i < len(nodes); i++ {
		node := nodes[i].Elem()
		out = appendValue(append(out, ",["...), node.FieldByName("Val"), 0, 0, true)
		for _, index := range linksIn(root.Type()) {
			if link := node.Field(index); link.Kind() == reflect.Slice {
				for n := range link.Len() {
					out = appendLink(out, link.Index(n))
				}
			} else {
				out = appendLink(out, link)
			}
		}
		out = append(out, ']')
	}
	return append(out, ']')
}
