package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Value;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.Roster;
import java.util.List;
import java.util.Map;

/** Colours and labels a whole team by one trace value, with lines to where its plans lead. */
final class RosterLayer implements Layer {
    private static final int MOST_IN_LEGEND = 10;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Roster roster = frame.thoughts().roster();
        Lens lens = frame.thoughts().lens();
        if (roster == null) {
            return;
        }
        Map<String, List<Integer>> groups = roster.groups(lens.labelBy());
        for (Roster.Member member : roster.members()) {
            Figure figure = frame.figure(member.dragon());
            Value value = member.values().get(lens.labelBy());
            String text = value == null ? "" : Items.text(value);
            if (figure == null || !(lens.group().isEmpty() || lens.group().equals(text))) {
                continue;
            }
            int colour = value == null
                    ? surface.palette().team(figure.team())
                    : surface.palette().category(text);
            Figure.Spot head = figure.headSpot(frame.timeline().map().terrain());
            // The usual value would bury the rare ones, which are what one is looking for.
            boolean rare = !lens.group().isEmpty()
                    || (value != null
                            && 4 * groups.getOrDefault(text, List.of()).size()
                                    <= Math.max(4, roster.members().size()));
            for (Mark target : member.targets()
                    .subList(
                            rare ? 0 : Math.max(0, member.targets().size() - 1),
                            member.targets().size())) {
                int end = target.tiles().isEmpty()
                        ? -1
                        : target.tiles().get(target.tiles().size() - 1);
                if (frame.has(Overlay.TARGETS) && surface.isTile(end)) {
                    Arrows.of(surface, frame, rare ? 0.06 : 0.03, Palette.faded(colour, rare ? 0.9 : 0.3))
                            .straight(frame.board().dragon(figure.id()).head(), end);
                    surface.mark(Glyph.RING, end, surface.share(0.5), Palette.faded(colour, rare ? 1 : 0.4));
                }
            }
            if (value != null) {
                surface.mark(
                        rare ? Glyph.RING : Glyph.THIN_RING,
                        head.x(),
                        head.y(),
                        surface.share(rare ? 1.7 : 1.1),
                        Direction.E,
                        colour);
                if (rare) {
                    labels.add(text, head.x(), head.y(), colour, Labels.Rank.RAY);
                }
                if (groups.size() <= MOST_IN_LEGEND) {
                    labels.legend().add(Glyph.RING, colour, text);
                }
            }
        }
    }
}
