package kata;

import java.lang.reflect.*;
import java.util.*;

/** Builds and writes trees, graphs and linked lists, as the tables of graders/linked.py. */
final class Nodes {
    private static final String[][] SHAPES = {{"val", "left", "right"}, {"val", "neighbors"}, {"val", "next"}};
    /** A node class's `val` and then its links, or no fields for any other class. */
    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            for (String[] names : SHAPES) {
                List<Field> fields = new ArrayList<>();
                for (String name : names) {
                    for (Field field : type.getDeclaredFields()) {
                        if (field.getName().equals(name) && field.trySetAccessible()) fields.add(field);
                    }
                }
                if (fields.size() == names.length) return fields.toArray(new Field[0]);
            }
            return type.getSuperclass() == null ? new Field[0] : get(type.getSuperclass());
        }
    };

    private static List<Object> givenGraph = List.of();

    static boolean isNode(Class<?> type) {
        return FIELDS.get(type).length > 0;
    }

    static Object read(Deque<String> lines, Class<?> type, int size) throws ReflectiveOperationException {
        Field[] fields = FIELDS.get(type);
        List<Object> nodes = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            nodes.add(create(type));
            fields[0].set(nodes.get(i), Integer.valueOf(lines.remove()));
        }
        for (Object node : nodes) {
            List<Object> links = new ArrayList<>();
            for (int left = Integer.parseInt(lines.remove()); left > 0; left--) {
                int index = Integer.parseInt(lines.remove());
                links.add(index < 0 ? null : nodes.get(index));
            }
            for (int i = 1; i < fields.length; i++) fields[i].set(node, isGraph(type) ? links : links.get(i - 1));
        }
        if (isGraph(type)) givenGraph = nodes;
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static void writeTable(StringBuilder out, Object root) {
        List<Object> nodes = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        if (isGraph(root.getClass())) for (Object node : givenGraph) numberOf(node, nodes, numbers);
        out.append("[\"n\",").append(numberOf(root, nodes, numbers));
        for (int i = 0; i < nodes.size(); i++) {
            Wire.write(out.append(",["), valueOf(nodes.get(i)), 0, Integer.MAX_VALUE, true);
            for (Object link : linksOf(nodes.get(i))) out.append(',').append(numberOf(link, nodes, numbers));
            out.append(']');
        }
        out.append(']');
    }

    static Object valueOf(Object node) {
        return Wire.valueOf(FIELDS.get(node.getClass())[0], node);
    }

    private static boolean isGraph(Class<?> type) {
        return FIELDS.get(type)[1].getName().equals("neighbors");
    }

    private static List<Object> linksOf(Object node) {
        Field[] fields = FIELDS.get(node.getClass());
        List<Object> links = new ArrayList<>();
        for (int i = 1; i < fields.length; i++) {
            Object link = Wire.valueOf(fields[i], node);
            if (link instanceof Collection<?> neighbors) links.addAll(neighbors);
            else links.add(link);
        }
        return links;
    }

    private static Integer numberOf(Object node, List<Object> nodes, Map<Object, Integer> numbers) {
        if (node == null || !isNode(node.getClass())) return null;
        if (numbers.putIfAbsent(node, nodes.size()) == null) nodes.add(node);
        return numbers.get(node);
    }

    /** Calls the shortest constructor with zeros and nulls: the file's own class may have any. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> shortest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (shortest == null || each.getParameterCount() < shortest.getParameterCount()) shortest = each;
        }
        Class<?>[] types = shortest.getParameterTypes();
        Object[] args = new Object[types.length];
        for (int i = 0; i < args.length; i++) {
            boolean isOuter = types[i] == type.getEnclosingClass();
            args[i] = isOuter ? Harness.instantiate(types[i]) : Array.get(Array.newInstance(types[i], 1), 0);
        }
        shortest.setAccessible(true);
        return shortest.newInstance(args);
    }
}
