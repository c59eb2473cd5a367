package fathom.lab.train;

import fathom.bot.prior.Policy;
import fathom.engine.api.Team;
import fathom.engine.download.Downloads;
import fathom.engine.io.InputException;
import fathom.engine.lab.Console;
import fathom.engine.replay.Item;
import fathom.engine.replay.ReplayReader;
import fathom.engine.timeline.Timeline;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The turns sampled from a run's replays, and which games are held out. */
final class Corpus implements Checkpoints.State {
    private static final int HELD_OUT_ONE_IN = 10;
    private static final int MOST_NAMES = 8;

    /**
     * @param setting the same for games on one map and seed, which are alike and so are held out together
     * @param course the same for copies of a game
     */
    private record Game(long setting, long course) {}

    private final Plan plan;
    private final List<Item> items;
    private final List<Game> games = new ArrayList<>();
    private final Set<Game> seen = new HashSet<>();
    private final List<String> skipped = new ArrayList<>();
    private final Set<String> otherBots = new TreeSet<>();
    private final List<Reservoir> reservoirs;
    private int next;

    Corpus(Plan plan, List<Item> items) {
        this.plan = plan;
        this.items = items;
        reservoirs = Stream.of(Policy.values())
                .map(policy -> new Reservoir(plan.turns()))
                .toList();
    }

    int filesRead() {
        return next;
    }

    int games() {
        return games.size();
    }

    /** Each file that could not be used, with the reason. */
    List<String> skipped() {
        return List.copyOf(skipped);
    }

    void readNext(Console console) {
        Item item = items.get(next);
        try {
            add(item, item.read(file -> ReplayReader.timeline(file, done -> {})));
        } catch (InputException e) {
            skipped.add(String.valueOf(e.getMessage()));
            console.warn("skipped " + e.getMessage());
        }
        next++;
    }

    /** Splits one network's turns by whole games. Too few for both parts is an {@link InputException}. */
    Dataset dataset(Policy policy) {
        Reservoir reservoir = reservoirs.get(policy.ordinal());
        List<Sample> samples = reservoir.samples();
        boolean oneSetting = games.stream().map(Game::setting).distinct().count() == 1;
        Function<Sample, Long> group =
                sample -> oneSetting ? sample.game() : games.get(sample.game()).setting();
        List<Long> groups = new ArrayList<>(samples.stream().map(group).collect(Collectors.toCollection(TreeSet::new)));
        if (groups.size() < 2) {
            throw new InputException(tooFew(policy));
        }
        Collections.shuffle(groups, new Random(plan.seed()));
        Set<Long> held = Set.copyOf(groups.subList(0, Math.max(1, groups.size() / HELD_OUT_ONE_IN)));
        Map<Boolean, List<Sample>> parts =
                samples.stream().collect(Collectors.partitioningBy(sample -> held.contains(group.apply(sample))));
        return new Dataset(
                policy,
                Objects.requireNonNull(parts.get(false)),
                Objects.requireNonNull(parts.get(true)),
                reservoir::weight);
    }

    private String tooFew(Policy policy) {
        String shelves = plan.shelves().stream().map(Path::toString).collect(Collectors.joining(", "));
        if (games.isEmpty() && !otherBots.isEmpty()) {
            return shelves + ": no game has a team that --imitate names; the bots there include "
                    + String.join(", ", otherBots);
        }
        return shelves + ": the " + policy.label() + " network needs turns from at least two games, so that one can be"
                + " held out; " + games.size() + " of the " + items.size() + " files could be used";
    }

    private void add(Item item, Timeline recorded) {
        Set<Team> teams = EnumSet.allOf(Team.class);
        teams.removeIf(team -> !plan.imitates(recorded, team));
        if (teams.isEmpty()) {
            Stream.of(Team.values())
                    .map(recorded.header()::bot)
                    .filter(name -> !name.isEmpty() && otherBots.size() < MOST_NAMES)
                    .forEach(name -> otherBots.add(name.substring(0, Math.min(name.length(), 100))));
            return;
        }
        Timeline timeline = withBeds(item, recorded);
        Game game = identify(timeline, teams);
        if (!seen.add(game)) {
            throw new InputException("it repeats an earlier game, move for move").in(item.place());
        }
        Sampler sampler = new Sampler(timeline, games.size(), teams);
        games.add(game);
        SplittableRandom random = new SplittableRandom(plan.seed() + game.setting() + game.course());
        for (Policy policy : Policy.values()) {
            sampler.offer(policy, reservoirs.get(policy.ordinal()), random.split());
        }
    }

    /** Estimated beds would teach a network from countdowns that no dragon saw. */
    private Timeline withBeds(Item item, Timeline recorded) {
        if (recorded.isUnderOldRules()) {
            throw new InputException("it was played under old rules, with no queens").in(item.place());
        }
        List<Path> folders = new ArrayList<>(plan.mapFolders());
        folders.addAll(Downloads.foldersFor(item.file()));
        return Downloads.exact(recorded, folders)
                .orElseThrow(() -> new InputException(
                                "its beds cannot be recovered; give the folder of its original map with --maps")
                        .in(item.place()));
    }

    private static Game identify(Timeline timeline, Set<Team> teams) {
        long course = teams.toString().hashCode();
        for (int turn = 0; turn < timeline.turns(); turn++) {
            if (timeline.actionEvent(turn) != Timeline.NONE) {
                course = 31 * course + timeline.action(turn).toString().hashCode();
            }
        }
        return new Game(
                timeline.header().seed().orElse(0) ^ timeline.map().name().hashCode(), course);
    }

    @Override
    public void write(DataOutputStream out) throws IOException {
        out.writeInt(next);
        out.writeInt(games.size());
        for (Game game : games) {
            out.writeLong(game.setting());
            out.writeLong(game.course());
        }
        out.writeInt(skipped.size());
        for (String reason : skipped) {
            out.writeUTF(reason);
        }
        for (Reservoir reservoir : reservoirs) {
            reservoir.write(out);
        }
    }

    @Override
    public void read(DataInputStream in) throws IOException {
        next = in.readInt();
        for (int left = in.readInt(); left > 0; left--) {
            games.add(new Game(in.readLong(), in.readLong()));
        }
        seen.addAll(games);
        for (int left = in.readInt(); left > 0; left--) {
            skipped.add(in.readUTF());
        }
        for (Reservoir reservoir : reservoirs) {
            reservoir.read(in);
        }
    }
}
