package fathom.viewer.ui.common;

import fathom.viewer.analysis.Failures;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A slow question that is asked again and again, with other keys. An answer can be read only by its own key, so a late
 * one is never shown for another turn. Only the newest question is worked on, and the last few answers are kept.
 */
public final class Query<K, V> {
    private static final int KEPT = 3;

    private final Latest job;
    private final Runnable onAnswer;
    private final Map<K, V> answers = new LinkedHashMap<>();
    private @Nullable K asked;
    private @Nullable String failure;

    public Query(Workers workers, Runnable onAnswer) {
        job = new Latest(workers);
        this.onAnswer = onAnswer;
    }

    /** Does nothing if that key has been answered or is being. */
    public void ask(K key, Callable<V> question) {
        if (answers.containsKey(key) && !key.equals(asked)) {
            cancel();
        } else if (!key.equals(asked)) {
            askAgain(key, question);
        }
    }

    /** Replaces an answer, which stays readable meanwhile. */
    public void askAgain(K key, Callable<V> question) {
        asked = key;
        failure = null;
        job.run(question, answer -> put(key, answer), cause -> {
            failure = Failures.inFull(cause);
            onAnswer.run();
        });
    }

    public @Nullable V answer(K key) {
        return answers.get(key);
    }

    /** Why that key has no answer, or null if it may yet get one. */
    public @Nullable String failure(K key) {
        return key.equals(asked) ? failure : null;
    }

    public boolean isWorking() {
        return job.isRunning();
    }

    public void cancel() {
        job.cancel();
        asked = null;
        failure = null;
    }

    private void put(K key, V answer) {
        answers.remove(key);
        answers.put(key, answer);
        if (answers.size() > KEPT) {
            answers.remove(answers.keySet().iterator().next());
        }
        onAnswer.run();
    }
}
