package fathom.viewer.analysis.condition;

import fathom.engine.api.Team;
import fathom.viewer.analysis.mind.Explainer;
import org.jspecify.annotations.Nullable;

/** Where a scan gets the bot that explains a team. It asks only if it needs a trace, and on its own thread. */
public interface Minds {
    /** For a scan of game state alone: nothing that needs a bot is known. */
    Minds NONE = team -> null;

    /** Null for none. The scan does not close it. */
    @Nullable
    Explainer of(Team team);
}
