package kata;

import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;

/** Loads compiled solutions and calls them, by reflection. */
public final class Harness extends Thread {
    private static final int MAX_PRINTED = 2_000;
    // Long enough for a thread that is about to end or block.
    private static final int PAUSES_TO_SETTLE = 200, NANOS_TO_SETTLE = 1_000_000;
    private static final int SMALL_STACK = 8 << 20, LARGE_STACK = 255 << 20;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private final Map<String, ClassLoader> units = new HashMap<>();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream() {
        @Override
        public void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, Math.max(0, Math.min(length, MAX_PRINTED - count)));
        }
    };
    private long began;

    Harness(boolean hasLargeStack) {
        super(null, null, "solution", hasLargeStack ? LARGE_STACK : SMALL_STACK);
    }

    public static void main(String[] args) {
        new Harness(args.length > 0).start();
    }

    @Override
    public void run() {
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed));
        System.setErr(System.out);
        System.setIn(InputStream.nullInputStream());
        try {
            for (Deque<String> request; (request = Wire.request()) != null; printed.reset()) {
                CharSequence reply = answer(request);
                printed.writeTo(console);
                console.flush();
                Wire.reply(reply);
            }
        } catch (IOException gone) {
            // The grader has ended, and so does this.
        }
        Runtime.getRuntime().halt(0);
    }

    CharSequence answer(Deque<String> request) {
        Arrays.fill(KataWatch.switches, false);
        for (String number : request.remove().split(" ")) {
            if (!number.isEmpty()) KataWatch.switches[Integer.parseInt(number)] = true;
        }
        String mode = request.remove();
        long budget = Long.parseLong(request.remove());
        StringBuilder reply = new StringBuilder("{");
        began = CLOCK.getCurrentThreadCpuTime();
        long ended;
        try {
            KataWatch.reset(Long.MAX_VALUE, false, false);
            Class<?> owner = load(request);
            KataWatch.reset(budget, mode.equals("count"), mode.equals("trace"));
            List<Object> results = call(owner, request);
            ended = CLOCK.getCurrentThreadCpuTime();
            Wire.write(reply.append("\"value\":"), results, 8, 1 << 26, true);
        } catch (Throwable error) {
            ended = CLOCK.getCurrentThreadCpuTime();
            describe(reply = new StringBuilder("{"), error);
        }
        String records = KataWatch.finish();
        stopBusyThreads(reply);
        reply.append(",\"seconds\":").append((ended - began) / 1e9);
        reply.append(",\"steps\":").append(budget - KataWatch.left);
        int used = KataWatch.counts.length;
        while (used > 0 && KataWatch.counts[used - 1] == 0) used--;
        reply.append(",\"counts\":").append(Arrays.toString(Arrays.copyOf(KataWatch.counts, used)));
        return reply.append('}').append(records);
    }

    /** Stops the threads that a call left computing, or else asks for a new process. */
    private void stopBusyThreads(StringBuilder reply) {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread == this || !isBusy(thread)) continue;
            reply.append(",\"threads\":true");
            try {
                Thread.class.getMethod("stop").invoke(thread); // works up to Java 19
            } catch (ReflectiveOperationException unsupported) {
                reply.append(",\"last\":true");
                return;
            }
        }
    }

    @SuppressWarnings("deprecation") // the replacement for `getId` needs Java 19
    private static boolean isBusy(Thread thread) {
        boolean isTheJvms = thread.getName().equals("DestroyJavaVM") || thread instanceof ForkJoinWorkerThread;
        if (isTheJvms || thread.getState() != State.RUNNABLE) return false;
        long before = CLOCK.getThreadCpuTime(thread.getId());
        for (int pause = 0; pause < PAUSES_TO_SETTLE && thread.getState() == State.RUNNABLE; pause++) {
            if (CLOCK.getThreadCpuTime(thread.getId()) - before > NANOS_TO_SETTLE) return true;
            LockSupport.parkNanos(100_000);
        }
        return false;
    }

    private Class<?> load(Deque<String> request) throws IOException, ClassNotFoundException {
        boolean isFresh = request.remove().equals("1");
        String unit = request.remove();
        if (isFresh || !units.containsKey(unit)) units.put(unit, new UnitLoader(unit));
        return Class.forName(request.remove(), true, units.get(unit));
    }

    private List<Object> call(Class<?> owner, Deque<String> request) throws ReflectiveOperationException {
        List<Object> results = new ArrayList<>();
        Object instance = null;
        for (int left = Integer.parseInt(request.remove()); left > 0; left--) {
            String name = request.remove();
            Executable target = find(owner, name, Integer.parseInt(request.remove()));
            int changed = Integer.parseInt(request.remove());
            Object[] args = readArguments(request, target.getGenericParameterTypes());
            if (target instanceof Method method) {
                if (instance == null) began = CLOCK.getCurrentThreadCpuTime();
                if (instance == null && !Modifier.isStatic(method.getModifiers())) instance = instantiate(owner);
                Object result = method.invoke(instance, args);
                results.add(changed < 0 ? result : args[changed]);
            } else {
                instance = ((Constructor<?>) target).newInstance(args);
                results.add(null);
                began = CLOCK.getCurrentThreadCpuTime();
            }
        }
        return results;
    }

    private static Object[] readArguments(Deque<String> request, Type[] types) throws ReflectiveOperationException {
        Object[] args = new Object[types.length];
        for (int i = 0; i < args.length; i++) {
            try {
                args[i] = Wire.read(request, types[i]);
            } catch (RuntimeException mismatch) {
                String type = types[i].getTypeName().replaceAll("\\w+\\.", "");
                throw new IllegalArgumentException("argument " + (i + 1) + " of this problem cannot be passed as " + type);
            }
        }
        return args;
    }

    private static Executable find(Class<?> owner, String name, int count) throws NoSuchMethodException {
        boolean isNew = name.equals("new");
        Executable found = null;
        for (Executable candidate : isNew ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
            if ((isNew || candidate.getName().equals(name)) && candidate.getParameterCount() == count) {
                if (found == null || Modifier.isPublic(candidate.getModifiers())) found = candidate;
            }
        }
        if (found == null) throw new NoSuchMethodException(name + " with " + count + " parameters");
        found.setAccessible(true);
        return found;
    }

    /** Creates an instance. An inner class first needs an instance of its outer class. */
    static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Object[] args = isInner ? new Object[] {instantiate(type.getEnclosingClass())} : new Object[0];
        return ((Constructor<?>) find(type, "new", args.length)).newInstance(args);
    }

    private static void describe(StringBuilder reply, Throwable error) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            error = error.getCause();
        }
        String name = error instanceof KataWatch.Stop ? "stop"
                : error instanceof StackOverflowError ? "overflow"
                : error instanceof OutOfMemoryError ? "memory" : error.getClass().getSimpleName();
        Wire.writeText(reply.append("\"error\":"), name);
        Wire.writeText(reply.append(",\"detail\":"), Objects.toString(error.getMessage(), ""));
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (Compiler.FILE.equals(frame.getFileName())) lines.add(frame.getLineNumber());
        }
        reply.append(",\"lines\":").append(lines);
    }

    /** Loads one unit's classes. A new loader starts with fresh static fields. */
    private static final class UnitLoader extends ClassLoader {
        private final Map<String, byte[]> files = new HashMap<>();

        UnitLoader(String unit) throws IOException {
            super(Harness.class.getClassLoader());
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(unit)))) {
                while (in.available() > 0) files.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = files.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
