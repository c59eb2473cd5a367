package fathom.viewer.ui.inspector;

import fathom.engine.api.Team;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.sheet.Fact;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the inspector shows of one subject at one position.
 *
 * @param team a dragon's
 * @param block a dragon's raw round block, built only if it is looked at
 */
public record Inspection(
        String title,
        @Nullable Team team,
        List<Fact> facts,
        @Nullable Supplier<String> block) {
    public static Inspection of(Timeline timeline, Position position, Subject subject) {
        if (subject instanceof Subject.Dragon dragon) {
            Team team = timeline.life(dragon.id()).team();
            String kind = timeline.isQueen(dragon.id()) ? "Queen" : "Dragon";
            DragonFacts facts = new DragonFacts(timeline, position, dragon.id());
            return new Inspection(kind + " #" + dragon.id() + ", team " + team, team, facts.facts(), facts::block);
        }
        if (subject instanceof Subject.Tile tile) {
            String title = "Tile " + timeline.map().torus().name(tile.tile());
            return new Inspection(title, null, PlaceFacts.tile(position.board(), tile.tile()), null);
        }
        int slot = ((Subject.Portal) subject).slot();
        String title = "Portal " + timeline.map().terrain().edge(slot);
        return new Inspection(title, null, PlaceFacts.portal(timeline.map().terrain(), slot), null);
    }
}
