package fathom.engine.timeline;

import fathom.engine.api.Reply;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of a game that a replay has no place for. */
record Annex(
        List<Notice> notices,
        Set<Integer> overridden,
        @Nullable Reply held) {
    static final Annex NONE = new Annex(List.of(), Set.of(), null);
}
