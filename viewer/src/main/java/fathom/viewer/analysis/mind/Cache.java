package fathom.viewer.analysis.mind;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the most recently used values that fit under a cap. The latest always stays. */
final class Cache<K, V> {
    private record Weighed<V>(V value, long weight) {}

    private final Map<K, Weighed<V>> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final long cap;
    private long total;

    Cache(long cap) {
        this.cap = cap;
    }

    synchronized @Nullable V get(K key) {
        Weighed<V> entry = entries.get(key);
        return entry == null ? null : entry.value();
    }

    synchronized List<V> values() {
        return entries.values().stream().map(Weighed::value).toList();
    }

    /** Returns the values that had to make room. */
    synchronized List<V> put(K key, V value, long weight) {
        Weighed<V> replaced = entries.put(key, new Weighed<>(value, weight));
        total += weight - (replaced == null ? 0 : replaced.weight());
        List<V> evicted = new ArrayList<>();
        for (Iterator<Weighed<V>> eldest = entries.values().iterator(); total > cap && entries.size() > 1; ) {
            Weighed<V> entry = eldest.next();
            eldest.remove();
            total -= entry.weight();
            evicted.add(entry.value());
        }
        return evicted;
    }
}
