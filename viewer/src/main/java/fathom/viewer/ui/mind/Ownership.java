package fathom.viewer.ui.mind;

import fathom.engine.api.Team;
import fathom.engine.download.Downloads;
import fathom.engine.host.Players;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.OwnTeam;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Signal;
import java.io.File;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The user's team in a ladder download. The bot that they choose for it is remembered for the next download. */
public final class Ownership {
    private static final String OWN_BOT = "own.bot";
    // A path ends at an option or a build, but not at the colon of a Windows drive.
    private static final Pattern PART =
            Pattern.compile("(?:[A-Za-z]:[\\\\/])?(?:[^:@]|@(?!(?:[0-9a-f]{8}|played|previous)(?::|$)))+");

    private final Timeline timeline;
    private final MindModel mind;
    private final Preferences preferences;
    private final boolean download;
    private final Signal changed = new Signal();
    private @Nullable Team team;
    private String bot = "";

    public Ownership(Timeline timeline, MindModel mind, Preferences preferences) {
        this.timeline = timeline;
        this.mind = mind;
        this.preferences = preferences;
        download = Downloads.isOne(timeline);
        if (download) {
            mind.botChanged().listen(this::remember);
            OwnTeam.kept(timeline).ifPresent(this::choose);
        }
    }

    public boolean isDownload() {
        return download;
    }

    /** Null if the file does not say, and the user has not. */
    public @Nullable Team team() {
        return team;
    }

    public Signal changed() {
        return changed;
    }

    /** The user's bot goes with them. */
    public void choose(Team own) {
        Team before = team;
        if (!download || own == before) {
            return;
        }
        team = own;
        bot = preferences.text(OWN_BOT, "");
        if (bot.isEmpty()) {
            bot = mind.bot(own);
        } else {
            mind.explainWith(own, bot);
            if (before != null) {
                mind.explainWith(before, Explainer.defaultBot(timeline, before));
            }
        }
        changed.fire();
    }

    private void remember() {
        String chosen = team == null ? bot : mind.bot(team);
        // Weights that are only being tried out are not a choice of bot.
        if (!chosen.equals(bot) && !chosen.matches(".*:[^:/\\\\]*=[^:/\\\\]*")) {
            bot = chosen;
            preferences.put(OWN_BOT, chosen.equals(Players.BUILTIN) ? "" : anywhere(chosen));
        }
    }

    /** The name with its files' whole paths, so that it means the same from any folder. */
    static String anywhere(String name) {
        if (new File(name).exists() && !name.equals(Players.BUILTIN)) {
            return new File(name).toPath().toAbsolutePath().normalize().toString();
        }
        return PART.matcher(name).replaceAll(part -> {
            File file = new File(part.group());
            boolean isPath = part.start() == 0
                    ? !part.group().equals(Players.BUILTIN)
                    : part.group().toLowerCase(Locale.ROOT).endsWith(".json");
            return Matcher.quoteReplacement(
                    isPath && file.exists()
                            ? file.toPath().toAbsolutePath().normalize().toString()
                            : part.group());
        });
    }
}
