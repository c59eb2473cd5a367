package fathom.viewer.ui.mind;

import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.game.GameModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Gives the board to one topic: switches its overlays on and the distracting ones off, and later puts them back. */
public final class Spotlight {
    private static final Set<Overlay> BUSY = Set.of(
            Overlay.SONAR, Overlay.DOT, Overlay.LINE, Overlay.MOVES, Overlay.TIERS, Overlay.STRIKES, Overlay.ALL);

    private final GameModel game;
    private final List<Overlay> raised = new ArrayList<>();
    private final List<Overlay> lowered = new ArrayList<>();

    public Spotlight(GameModel game) {
        this.game = game;
    }

    public void on(Set<Overlay> wanted) {
        Set<Overlay> before = game.overlays();
        before.stream()
                .filter(overlay -> BUSY.contains(overlay) && !wanted.contains(overlay))
                .forEach(lowered::add);
        wanted.stream().filter(overlay -> !before.contains(overlay)).forEach(raised::add);
        lowered.forEach(game::hide);
        raised.forEach(game::show);
    }

    public void off() {
        raised.forEach(game::hide);
        Overlay.PASSING.forEach(game::hide);
        lowered.forEach(game::show);
        raised.clear();
        lowered.clear();
    }
}
