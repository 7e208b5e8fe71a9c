package kata;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Requests and values, as braces/wire.py and braces/values.py describe them. */
final class Wire {
    private static final BufferedReader IN = new BufferedReader(
            new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final String NULL = "\\";

    static final class TooLarge extends RuntimeException {
        TooLarge() {
            super("the answer is far larger than any correct answer", null, false, false);
        }
    }

    /** Returns the next request's lines, or null once the grader has exited. */
    static Deque<String> request() throws IOException {
        String count = IN.readLine();
        if (count == null) return null;
        Deque<String> lines = new ArrayDeque<>();
        for (int left = Integer.parseInt(count); left > 0; left--) lines.add(IN.readLine());
        return lines;
    }

    static void reply(CharSequence text) throws IOException {
        OUT.write(("\u001e" + text + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Reads one argument. Each string is a new object, so that `==` fails here as it does on LeetCode. */
    static Object read(Deque<String> lines, Type type) throws ReflectiveOperationException {
        Class<?> raw = classOf(type);
        String line = lines.remove();
        if (line.equals(NULL)) return null;
        if (raw == int.class || raw == Integer.class) return Integer.valueOf(line);
        if (raw == long.class || raw == Long.class) return Long.valueOf(line);
        if (raw == double.class || raw == Double.class) return Double.valueOf(line);
        if (raw == float.class || raw == Float.class) return Float.valueOf(line);
        if (raw == boolean.class || raw == Boolean.class) return line.equals("1");
        if (raw == char.class || raw == Character.class) return unescaped(line).charAt(0);
        if (raw == char[].class) return unescaped(line).toCharArray();
        if (raw == String.class) return unescaped(line);
        if (raw.isArray()) {
            Type item = type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), Integer.parseInt(line));
            for (int i = 0; i < Array.getLength(array); i++) Array.set(array, i, read(lines, item));
            return array;
        }
        if (Nodes.isNode(raw)) return Nodes.read(lines, raw, Integer.parseInt(line));
        Type[] parts = type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments() : new Type[] {String.class, Integer.class};
        if (Map.class.isAssignableFrom(raw)) {
            Map<Object, Object> map = new HashMap<>();
            for (int left = Integer.parseInt(line); left > 0; left--) map.put(read(lines, parts[0]), read(lines, parts[1]));
            return map;
        }
        boolean isSet = Set.class.isAssignableFrom(raw);
        Collection<Object> items = isSet ? new HashSet<>() : new ArrayList<>();
        if (parts[0] == Character.class && !isSet) {
            for (char letter : unescaped(line).toCharArray()) items.add(letter);
        } else {
            for (int left = Integer.parseInt(line); left > 0; left--) items.add(read(lines, parts[0]));
        }
        return items;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType array) return classOf(array.getGenericComponentType()).arrayType();
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static String unescaped(String line) {
        if (line.indexOf('\\') < 0) return line;
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            boolean isEscape = line.charAt(at) == '\\';
            text.append(isEscape ? (char) Integer.parseInt(line, at + 1, at + 3, 16) : line.charAt(at));
            if (isEscape) at += 2;
        }
        return text.toString();
    }

    static void write(StringBuilder out, Object value, int depth, int limit, boolean isAnswer) {
        if (out.length() > limit) throw new TooLarge();
        if (value instanceof CharSequence || value instanceof Character) {
            writeText(out, value.toString());
        } else if (value instanceof char[] letters) {
            writeText(out.append("[\"t\","), new String(letters));
            out.append(']');
        } else if (value instanceof Boolean || value instanceof Number) {
            out.append(value);
        } else if (value == null || depth == 0) {
            out.append("null");
        } else if (isAnswer && Nodes.isNode(value.getClass())) {
            Nodes.writeTable(out, value);
        } else {
            out.append("[\"").append(tagOf(value)).append('"');
            for (Object part : partsOf(value)) write(out.append(','), part, depth - 1, limit, isAnswer);
            out.append(']');
        }
    }

    static void writeText(StringBuilder out, String text) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter < 127 && letter != '"' && letter != '\\') out.append(letter);
            else out.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        out.append('"');
    }

    private static char tagOf(Object value) {
        if (value instanceof Map) return 'm';
        if (value instanceof Set || value instanceof BitSet) return 's';
        if (value instanceof PriorityQueue) return 'h';
        return value instanceof Collection || value.getClass().isArray() ? 'l' : 'o';
    }

    private static Collection<?> partsOf(Object value) {
        if (value instanceof Collection<?> items) return items;
        List<Object> parts = new ArrayList<>();
        if (value instanceof Map<?, ?> map) {
            for (Object entry : map.entrySet()) parts.addAll(partsOf(entry));
        } else if (value instanceof Map.Entry<?, ?> entry) {
            Collections.addAll(parts, entry.getKey(), entry.getValue());
        } else if (value instanceof BitSet bits) {
            for (int i = bits.nextSetBit(0); i >= 0; i = bits.nextSetBit(i + 1)) parts.add(i);
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) parts.add(Array.get(value, i));
        } else if (Nodes.isNode(value.getClass())) {
            parts.add(Nodes.valueOf(value));
        } else {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                if (field.trySetAccessible()) parts.add(valueOf(field, value));
            }
        }
        return parts;
    }

    static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            return null;
        }
    }
}
