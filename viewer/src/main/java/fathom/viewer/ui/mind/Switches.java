package fathom.viewer.ui.mind;

import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.sheet.Entry;

/** What the topics have in common. */
final class Switches {
    static final String PENDING = "Working it out…";

    private Switches() {}

    static Entry.Chip overlay(GameModel game, Overlay overlay, String text) {
        return new Entry.Chip(text, game.overlays().contains(overlay), () -> game.toggle(overlay));
    }

    static Entry.Chip layer(MindModel mind, String name) {
        boolean on = mind.lens().layer().equals(name);
        return new Entry.Chip(name, on, () -> mind.look(lens -> lens.withLayer(on ? "" : name)));
    }
}
