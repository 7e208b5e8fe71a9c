// Package watch calls solutions, as braces/wire.py describes, and holds what the hooks call.
package watch

import (
	"bufio"
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	sites, shortList           = 4096, 26
	maxValueSize, maxTraceSize = 64_000, 8_000_000
	smallStack, largeStack     = 8 << 20, 128 << 20
)

// Long enough for a goroutine that is about to end or block.
const pausesToSettle, secondsToSettle = 200, 0.002

type stop struct{}

var recording sync.Mutex // the solution's own goroutines also write records

var (
	IsOn             bool
	lines            []string
	Switches         [4096]bool
	answers, records []byte
	counts           [sites]int
	left, written    = 100_000_000, 0 // initializers tick too
	callsLeft        int
	began, ended     float64
)

// The first request is read before the solution's initializers run, since they may test switches.
var (
	requests   = newScanner()
	hasRequest = readRequest()
)

func newScanner() *bufio.Scanner {
	scanner := bufio.NewScanner(os.Stdin)
	scanner.Buffer(nil, math.MaxInt) // a string of any length is one line
	return scanner
}

func Serve(units ...func()) {
	debug.SetMaxStack(smallStack)
	if len(os.Args) > 1 {
		debug.SetMaxStack(largeStack)
	}
	os.Stdin = nil
	for ; hasRequest; hasRequest = readRequest() {
		os.Stdout.Write(serve(units))
	}
}

func readRequest() bool {
	if !requests.Scan() {
		return false
	}
	count, _ := strconv.Atoi(requests.Text())
	for lines = make([]string, 0, count); len(lines) < count && requests.Scan(); {
		lines = append(lines, requests.Text())
	}
	clear(Switches[:])
	for _, field := range strings.Fields(nextLine()) {
		number, _ := strconv.Atoi(field)
		Switches[number] = true
	}
	return true
}

func serve(units []func()) []byte {
	mode, budget, _, unit, _ := nextLine(), nextNumber(), nextLine(), nextNumber(), nextLine()
	IsOn, left, written, callsLeft = mode == "trace", budget, 0, nextNumber()
	answers, records, counts = []byte(`"value":["l"`), nil, [sites]int{}
	began = cpuSeconds()
	ended = began
	call(units[unit])
	reply := append([]byte("\x1e{"), answers...)
	if hasBusyGoroutines() {
		reply = append(reply, `,"threads":true,"last":true`...)
	}
	recording.Lock()
	defer recording.Unlock()
	reply = strconv.AppendFloat(append(reply, `,"seconds":`...), ended-began, 'f', 6, 64)
	reply = strconv.AppendInt(append(reply, `,"steps":`...), int64(budget-left), 10)
	used := sites
	for used > 0 && counts[used-1] == 0 {
		used--
	}
	reply = appendNumbers(append(reply, `,"counts":`...), counts[:used])
	return append(append(append(reply, '}'), records...), '\n')
}

// A goroutine that is still computing would add its time to later calls, so the process is replaced.
func hasBusyGoroutines() bool {
	if runtime.NumGoroutine() == 1 {
		return false
	}
	for before, pauses := cpuSeconds(), 0; pauses < pausesToSettle; pauses++ {
		dump := make([]byte, 1<<16)
		size := runtime.Stack(dump, true)
		if size == len(dump) || cpuSeconds()-before > secondsToSettle {
			return true
		}
		if !strings.Contains(string(dump[:size]), "[runnable") {
			return false
		}
		time.Sleep(100 * time.Microsecond)
	}
	return true
}

func call(unit func()) {
	defer func() {
		if cause := recover(); cause != nil {
			ended = cpuSeconds()
			describe(cause)
		}
	}()
	if callsLeft > 0 {
		unit()
	}
	answers = append(answers, ']')
}

func describe(cause any) {
	name, detail := "a panic", ""
	switch cause := cause.(type) {
	case stop:
		name = "stop"
	case error:
		detail = strings.TrimPrefix(cause.Error(), "runtime error: ")
	case string:
		detail = cause
	}
	var solutionLines []int
	callers := make([]uintptr, 60)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasSuffix(frame.File, "solution.go") {
			solutionLines = append(solutionLines, frame.Line)
		}
	}
	answers = appendText(append(appendText([]byte(`"error":`), name), `,"detail":`...), detail)
	answers = appendNumbers(append(answers, `,"lines":`...), solutionLines)
}

// NextCall returns the next call's name, or "" after the last.
func NextCall() string {
	if callsLeft--; callsLeft < 0 {
		return ""
	}
	name, _, _ := nextLine(), nextLine(), nextLine() // the generated call knows the other two
	return name
}

func StartClock() { began = cpuSeconds() }

// Answer writes a result. An optional one comes with a second value, false if it is absent.
func Answer(value any, isThere ...bool) {
	ended = cpuSeconds()
	if len(isThere) > 0 && !isThere[0] {
		value = nil
	}
	answers = appendValue(append(answers, ','), reflect.ValueOf(value), 8, 1<<26, true)
}

// Choose stands in for the conditional operator.
func Choose[T any](isFirst bool, first, second T) T {
	if isFirst {
		return first
	}
	return second
}

// Tick counts one step, and stops the call once its budget is used up.
func Tick(site int) {
	if left--; left < 0 || written > maxTraceSize {
		panic(stop{})
	}
	counts[site%sites]++
	if IsOn {
		recording.Lock()
		records = strconv.AppendInt(append(records, 0x1f), int64(site), 10)
		recording.Unlock()
	}
}

// CountScan counts the items of a slice that is about to be searched.
func CountScan(site int, searched any) {
	if slice := reflect.ValueOf(searched); slice.Kind() == reflect.Slice && slice.Len() > shortList {
		counts[site%sites] += slice.Len()
	}
}

// Snapshot adds the values of some variables to the trace.
func Snapshot(site int, values ...any) {
	recording.Lock()
	defer recording.Unlock()
	records = strconv.AppendInt(append(records, 0x1f), int64(site), 10)
	for _, value := range values {
		reflected, identity := reflect.ValueOf(value), uint64(0)
		if reflected.Kind() == reflect.Map || reflected.Kind() == reflect.Pointer {
			identity = uint64(reflected.Pointer())
		}
		records = append(strconv.AppendUint(append(records, '\t'), identity, 10), '\t')
		start := len(records)
		records = appendValue(records, reflected, 4, start+maxValueSize, false)
		if written += len(records) - start; len(records) > start+maxValueSize {
			records = append(records[:start], "null"...)
		}
	}
}
