package kata;

import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import javax.tools.*;

/** Compiles in memory. A request is the path for the classes, and then the lines of the source. */
public final class Compiler {
    static final String FILE = "Solution.java";

    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final List<String> OPTIONS = List.of(
            "-g", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs", "2000");
    private static final Pattern OTHER_MODULE = Pattern.compile(
            "\\bjavax\\.|\\bjava\\.(?!io|lang|math|nio|text|time|util)|\\.(logging|prefs|management)\\b");
    private static final String WARM_UP = """
            import java.util.*; import java.util.function.*; import java.util.stream.*; import kata.*;
            class Solution {
                record Entry(String word, int length) {}
                int solve(List<String> words) {
                    Map<String, List<Entry>> groups = new HashMap<>();
                    Queue<Pair<String, int[]>> queue = new ArrayDeque<>(new LinkedList<>());
                    for (var word : new HashSet<>(words)) {
                        groups.computeIfAbsent(word + 1, key -> new ArrayList<>()).add(new Entry(word, 1));
                    }
                    while (!queue.isEmpty()) KataWatch.snapshot(0, new Object[] {queue.poll()});
                    return words.stream().map(String::length).collect(Collectors.toSet()).size();
                }
            }""";

    /** With an argument, only warms up: compiles a sample to that path, and calls it. */
    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            compile(WARM_UP, Path.of(args[0]));
            List<String> call = List.of("", "count", "9", "0", args[0], "Solution", "1", "solve", "1", "-1", "1", "a");
            new Harness(false).answer(new ArrayDeque<>(call));
            return;
        }
        for (Deque<String> request; (request = Wire.request()) != null; ) {
            Path output = Path.of(request.remove());
            Wire.reply("{\"errors\":[" + compile(String.join("\n", request), output) + "]}");
        }
    }

    private static StringJoiner compile(String text, Path output) throws IOException {
        Map<String, ByteArrayOutputStream> classes = new HashMap<>();
        JavaFileManager memory = new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        StringJoiner errors = new StringJoiner(",");
        List<String> options = new ArrayList<>(OPTIONS);
        // Most solutions need only the base module, and the others take time to read.
        if (!OTHER_MODULE.matcher(text).find()) Collections.addAll(options, "--limit-modules", "java.base");
        if (JAVAC.getTask(null, memory, diagnostics, options, null, List.of(source(text))).call()) {
            save(classes, output);
        }
        for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
            if (diagnostic.getKind() != Diagnostic.Kind.ERROR) continue;
            StringBuilder error = new StringBuilder("[" + Math.max(diagnostic.getLineNumber(), 0) + ",");
            Wire.writeText(error, diagnostic.getMessage(Locale.ROOT));
            errors.add(error.append(']'));
        }
        return errors;
    }

    private static JavaFileObject source(String text) {
        return new SimpleJavaFileObject(URI.create("memory:/" + FILE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            /** Lets a public class have any name. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    private static void save(Map<String, ByteArrayOutputStream> classes, Path output) throws IOException {
        Path temporary = Path.of(output + "." + ProcessHandle.current().pid());
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream(temporary.toFile()))) {
            for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().size());
                entry.getValue().writeTo(out);
            }
        }
        Files.move(temporary, output, StandardCopyOption.ATOMIC_MOVE);
    }
}
