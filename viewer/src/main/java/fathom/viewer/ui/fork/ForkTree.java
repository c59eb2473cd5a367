package fathom.viewer.ui.fork;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Outcome;
import fathom.viewer.analysis.fork.Contrast;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.List;

/** The lines that show a game among its forks, and a fork against its parent. */
final class ForkTree {
    private ForkTree() {}

    static List<Entry> entries(Family family, GameModel game) {
        Branch own = family.branch();
        List<Entry> entries = new ArrayList<>(List.of(new Entry.Heading("Forks")));
        List<Branch.Placed> tree = own.tree();
        for (Branch.Placed placed : tree) {
            Branch branch = placed.branch();
            entries.add(new Entry.Twig(
                    placed.depth(), name(branch), state(branch), branch.equals(own), () -> family.show(branch)));
        }
        if (tree.size() == 1) {
            entries.add(Entry.muted("Forks of this game will be listed here."));
        }
        Origin origin = own.origin();
        if (origin == null) {
            return entries;
        }
        entries.add(new Entry.Heading("This fork"));
        int turn = game.timeline().turnOf(origin.round(), origin.dragon());
        entries.add(Fact.of(
                "Leaves at",
                new Fact.Span(
                        "round " + origin.round(),
                        turn == Timeline.NONE
                                ? null
                                : Link.dragonAt(origin.dragon(), game.timeline().turnStart(turn))),
                ": " + origin.change()));
        if (!origin.standIns().isEmpty()) {
            entries.add(
                    Fact.of(
                            "Stand-in",
                            "for " + origin.standInNames()
                                    + ". Each dragon repeats the record until its view differs, and then the built-in bot plays it."));
        }
        Branch parent = own.parent();
        if (parent == null) {
            entries.add(Entry.muted("Its parent was not saved, so the two cannot be compared."));
            return entries;
        }
        Timeline compared = game.comparedProperty().getValue().orElse(null);
        Timeline before = compared != null
                ? compared
                : parent.file().isEmpty() || own.file().isEmpty() ? parent.timeline() : null;
        if (before != null && turn != Timeline.NONE) {
            for (Contrast.Row row : Contrast.of(before, game.timeline(), origin.dragon(), origin.round())) {
                entries.add(Fact.of(row.name(), row.fork() + (row.isSame() ? ", as before" : "")));
                if (!row.isSame()) {
                    entries.add(Fact.of("", "was: " + row.parent()));
                }
            }
        }
        return entries;
    }

    private static String name(Branch branch) {
        Origin origin = branch.origin();
        return origin == null ? branch.title() : origin.label();
    }

    private static String state(Branch branch) {
        Timeline timeline = branch.timeline();
        String file =
                branch.file().map(path -> String.valueOf(path.getFileName())).orElse("not saved");
        String outcome = timeline == null
                ? "not open"
                : timeline.result().terminated() ? Outcome.describe(timeline) : "unfinished";
        return file.equals(name(branch)) ? outcome : outcome + "; " + file;
    }
}
