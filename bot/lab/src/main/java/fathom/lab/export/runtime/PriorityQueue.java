package fathom.lab.export.runtime;

import java.util.AbstractQueue;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of {@link java.util.PriorityQueue}, and gives equal elements in the order that it does. TeaVM's own breaks
 * ties another way, and is no longer a heap once an element has been removed from its middle.
 */
@SuppressWarnings("unchecked")
public class PriorityQueue<E> extends AbstractQueue<E> {
    private static final int FIRST_ROOM = 16;

    private final @Nullable Comparator<? super E> order;
    private Object[] heap;
    private int size;

    public PriorityQueue() {
        this(FIRST_ROOM, null);
    }

    public PriorityQueue(int room) {
        this(room, null);
    }

    public PriorityQueue(@Nullable Comparator<? super E> order) {
        this(FIRST_ROOM, order);
    }

    public PriorityQueue(int room, @Nullable Comparator<? super E> order) {
        this.order = order;
        heap = new Object[room];
    }

    public PriorityQueue(PriorityQueue<? extends E> elements) {
        this((Collection<? extends E>) elements);
    }

    public PriorityQueue(SortedSet<? extends E> elements) {
        this((Collection<? extends E>) elements);
    }

    public PriorityQueue(Collection<? extends E> elements) {
        order = (Comparator<? super E>)
                (elements instanceof PriorityQueue<?> queue
                        ? queue.order
                        : elements instanceof SortedSet<?> set ? set.comparator() : null);
        heap = elements.toArray();
        size = heap.length;
        rebuild();
    }

    public @Nullable Comparator<? super E> comparator() {
        return order;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean offer(E element) {
        Objects.requireNonNull(element);
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size + FIRST_ROOM);
        }
        raise(size++, element);
        return true;
    }

    @Override
    public @Nullable E peek() {
        return size == 0 ? null : (E) heap[0];
    }

    @Override
    public @Nullable E poll() {
        E first = peek();
        if (first != null) {
            removeAt(0);
        }
        return first;
    }

    @Override
    public void clear() {
        shrinkTo(0);
    }

    @Override
    public boolean removeIf(Predicate<? super E> unwanted) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!unwanted.test((E) heap[i])) {
                heap[kept++] = heap[i];
            }
        }
        boolean changed = kept < size;
        shrinkTo(kept);
        rebuild();
        return changed;
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(unwanted::contains);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(element -> !wanted.contains(element));
    }

    /** It goes through a copy, since a removal can move an element to a place that has been passed. */
    @Override
    public Iterator<E> iterator() {
        Object[] copy = Arrays.copyOf(heap, size);
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < copy.length;
            }

            @Override
            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return (E) copy[next++];
            }

            @Override
            public void remove() {
                int place = 0;
                while (heap[place] != copy[next - 1]) {
                    place++;
                }
                removeAt(place);
            }
        };
    }

    private void removeAt(int place) {
        Object last = heap[size - 1];
        shrinkTo(size - 1);
        if (place < size && lower(place, last) == place) {
            raise(place, last);
        }
    }

    private void shrinkTo(int count) {
        Arrays.fill(heap, count, size, null);
        size = count;
    }

    private void rebuild() {
        for (int place = size / 2 - 1; place >= 0; place--) {
            lower(place, heap[place]);
        }
    }

    private void raise(int from, Object element) {
        int place = from;
        for (; place > 0 && compare(element, heap[(place - 1) / 2]) < 0; place = (place - 1) / 2) {
            heap[place] = heap[(place - 1) / 2];
        }
        heap[place] = element;
    }

    /** Returns where the element came to rest. */
    private int lower(int from, Object element) {
        int place = from;
        for (int left = 2 * place + 1; left < size; left = 2 * place + 1) {
            int least = left + 1 < size && compare(heap[left], heap[left + 1]) > 0 ? left + 1 : left;
            if (compare(element, heap[least]) <= 0) {
                break;
            }
            heap[place] = heap[least];
            place = least;
        }
        heap[place] = element;
        return place;
    }

    private int compare(Object one, Object other) {
        return order == null ? ((Comparable<Object>) one).compareTo(other) : order.compare((E) one, (E) other);
    }
}
