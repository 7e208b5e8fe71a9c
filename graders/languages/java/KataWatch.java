package kata;

import java.util.*;

/** The methods that hooks call, to count steps and record variables. */
public final class KataWatch {
    private static final int SITES = 4096;
    private static final int SWITCHES = 4096;
    private static final int SHORT_LIST = 26;
    private static final int MAX_VALUE_SIZE = 64_000;
    private static final int MAX_TRACE_SIZE = 8_000_000;

    public static final boolean[] switches = new boolean[SWITCHES];
    public static boolean isOn;
    static long left = Long.MAX_VALUE;
    static long[] counts = new long[0];
    private static StringBuilder records = new StringBuilder();
    private static long written;

    static final class Stop extends Error {}

    static synchronized void reset(long budget, boolean isCounting, boolean isTracing) {
        left = budget;
        written = 0;
        isOn = isTracing;
        counts = new long[isCounting ? SITES : 0];
        records = new StringBuilder();
    }

    public static void tick(int site) {
        if (--left < 0 || written > MAX_TRACE_SIZE) throw new Stop();
        if (site < counts.length) counts[site]++;
        if (isOn) record(site);
    }

    /** All access to the records is synchronized, since the solution may have started threads. */
    private static synchronized void record(int site) {
        records.append('\u001f').append(site);
    }

    static synchronized String finish() {
        isOn = false;
        return records.toString();
    }

    public static void countScan(int site, Object searched) {
        if (searched instanceof Collection<?> items && !(items instanceof Set)) {
            if (items.size() > SHORT_LIST && site < counts.length) counts[site] += items.size();
        }
    }

    public static synchronized void snapshot(int site, Object[] values) {
        record(site);
        for (Object value : values) {
            int start = records.append('\t').append(System.identityHashCode(value)).append('\t').length();
            try {
                Wire.write(records, value, 4, start + MAX_VALUE_SIZE, false);
                written += records.length() - start;
            } catch (RuntimeException unreadable) {
                written += records.length() - start;
                records.replace(start, records.length(), "null");
            }
        }
    }
}
