package kata;

import java.util.AbstractMap;

/** Stands in for javafx.util.Pair, which LeetCode provides. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
