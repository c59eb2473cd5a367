package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.trace.Message;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.HitKind;
import fathom.engine.timeline.Ping;
import fathom.viewer.analysis.TurnReport;
import fathom.viewer.analysis.mind.Explanation;
import java.util.ArrayList;
import java.util.List;

/** The rays that a dragon cast on its latest turn, and those that have reached the focused dragon since. */
final class SonarLayer implements Layer {
    private static final int LONGEST_MEANING = 26;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        if (!frame.has(Overlay.SONAR)) {
            return;
        }
        Terrain terrain = frame.timeline().map().terrain();
        List<Ping> labelled = new ArrayList<>();
        for (Frame.Speaker speaker : frame.speakers()) {
            // An upcoming turn's rays leave from where the dragon is not yet.
            List<Ping> cast =
                    speaker.report().upcoming() ? List.of() : speaker.report().pings();
            if (!speaker.faint()) {
                labelled.addAll(cast);
            } else if (surface.shows(Surface.DETAILS)) {
                cast.forEach(ping -> ray(surface, terrain, ping, 0.35));
            }
        }
        for (Ping ping : labelled) {
            ray(surface, terrain, ping, 1);
            String hit = ping.hit() == Board.NOBODY ? "" : " #" + ping.hit();
            String kind =
                    ping.kind() == HitKind.UNKNOWN ? "" : " " + ping.kind().words();
            label(surface, labels, meaning(frame, ping) + " →" + kind + hit, ping.end());
        }
        if (frame.board().isAlive(frame.focus())) {
            for (Ping ping : TurnReport.received(
                    frame.timeline(), frame.focus(), frame.position().moment())) {
                if (!labelled.contains(ping)) {
                    ray(surface, terrain, ping, 0.7);
                    label(surface, labels, meaning(frame, ping) + " from #" + ping.sender(), ping.origin());
                }
            }
        }
    }

    private static void label(Surface surface, Labels labels, String text, int tile) {
        labels.add(
                text,
                surface.centreX(tile),
                surface.centreY(tile),
                surface.palette().sonar(),
                Labels.Rank.RAY);
    }

    // What the focused dragon's bot makes of a ray, if it says.
    private static String meaning(Frame frame, Ping ping) {
        Explanation explanation = frame.thoughts().explanation();
        for (Message message : explanation == null ? List.<Message>of() : explanation.all(Message.class)) {
            if (message.value() == ping.value() && message instanceof Message.Sent sent) {
                return Labels.fitted(sent.meaning(), LONGEST_MEANING);
            }
            if (message.value() == ping.value() && message instanceof Message.Accepted accepted) {
                return Labels.fitted(accepted.meaning(), LONGEST_MEANING);
            }
        }
        return value(ping);
    }

    // Twenty digits would hide the board. The inspector has the whole value.
    private static String value(Ping ping) {
        String digits = Long.toUnsignedString(ping.value());
        return digits.length() <= 10 ? digits : digits.substring(0, 4) + "…" + digits.substring(digits.length() - 4);
    }

    private static void ray(Surface surface, Terrain terrain, Ping ping, double opacity) {
        int colour = Palette.faded(surface.palette().sonar(), opacity);
        Direction heading = ping.heading();
        int tile = ping.origin();
        for (int left = terrain.torus().width() + terrain.torus().height(); left > 0; left--) {
            int next = terrain.next(tile, heading);
            dash(surface, tile, heading, 0.25, 0.5, colour);
            if (next == Terrain.BLOCKED) {
                break;
            }
            if (Edge.isPortal(terrain.edge(tile, heading))) {
                glyph(surface, Glyph.CHEVRON, tile, heading, 0.3, colour);
                glyph(surface, Glyph.CHEVRON, next, heading, -0.3, colour);
            }
            tile = next;
            dash(surface, tile, heading, -0.5, -0.25, colour);
            if (tile == ping.end() && ping.hit() != Board.NOBODY) {
                break;
            }
        }
        if (ping.kind() != HitKind.EMPTY) {
            glyph(surface, Glyph.ARROW, tile, heading, ping.hit() == Board.NOBODY ? 0.28 : -0.4, colour);
        }
    }

    private static void dash(Surface surface, int tile, Direction heading, double from, double to, int colour) {
        double x = surface.centreX(tile);
        double y = surface.centreY(tile);
        int thickness = Math.min(surface.pixels(3), surface.share(0.08));
        surface.bar(
                x + from * heading.dx(),
                y + from * heading.dy(),
                x + to * heading.dx(),
                y + to * heading.dy(),
                thickness,
                colour);
    }

    private static void glyph(Surface surface, Glyph glyph, int tile, Direction heading, double ahead, int colour) {
        double x = surface.centreX(tile) + ahead * heading.dx();
        double y = surface.centreY(tile) + ahead * heading.dy();
        surface.mark(glyph, x, y, Math.max(surface.pixels(7), surface.share(0.36)), heading, colour);
    }
}
