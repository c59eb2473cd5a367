package fathom.viewer.analysis.review;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A count for each tile over a whole game. */
public final class HeatMap {
    public enum Subject {
        PRESENCE("steps onto the tile"),
        FOOD("pearls eaten"),
        DEATHS("deaths");

        private final String counted;

        Subject(String counted) {
            this.counted = counted;
        }

        public String title() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One heat map as an overlay is named: {@code heat:food}, or {@code heat:food:A}.
     *
     * @param team null for both
     */
    public record Name(Subject subject, @Nullable Team team) {
        private static final Pattern FORM = Pattern.compile("(?i)heat:(presence|food|deaths)(?::([AB]))?");

        public static Optional<Name> parse(String text) {
            Matcher parts = FORM.matcher(text.toUpperCase(Locale.ROOT));
            if (!parts.matches()) {
                return Optional.empty();
            }
            String team = parts.group(2);
            return Optional.of(new Name(Subject.valueOf(parts.group(1)), team == null ? null : Team.valueOf(team)));
        }

        @Override
        public String toString() {
            return "heat:" + subject.title() + (team == null ? "" : ":" + team);
        }
    }

    private final Name name;
    private final int end;
    private final String legend;
    private final int[] counts;

    public HeatMap(Timeline timeline, Name name) {
        Subject subject = name.subject();
        Team team = name.team();
        this.name = name;
        end = timeline.end();
        legend = subject.counted + (team == null ? "" : ", team " + team);
        counts = new int[timeline.map().torus().tiles()];
        Events events = timeline.events();
        int mover = Board.NOBODY;
        for (int event = timeline.start(); event < events.size(); event++) {
            EventKind kind = events.kind(event);
            mover = kind == EventKind.TURN_START ? events.dragon(event) : mover;
            if (mover == Board.NOBODY) {
                continue;
            }
            if (subject == Subject.PRESENCE && kind == EventKind.DRAGON_UPDATE) {
                count(timeline.life(mover), team, events.head(event));
            } else if (subject == Subject.FOOD && kind == EventKind.TILE_CHANGE && !events.hasPearl(event)) {
                count(timeline.life(mover), team, events.tile(event));
            } else if (subject == Subject.DEATHS && kind == EventKind.DRAGON_DEATH) {
                Life life = timeline.life(events.dragon(event));
                count(life, team, life.lastHead());
            }
        }
    }

    /** Whether it is that map of this game, which may have grown. */
    public boolean isCurrent(Timeline timeline, Name wanted) {
        return end == timeline.end() && name.equals(wanted);
    }

    public String legend() {
        return legend;
    }

    public int at(int tile) {
        return counts[tile];
    }

    private void count(Life life, @Nullable Team team, int tile) {
        counts[tile] += team == null || life.team() == team ? 1 : 0;
    }
}
