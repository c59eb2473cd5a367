package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A bot that comes with Fathom, and so is trusted to play in its JVM. */
final class Shipped implements JavaProgram {
    private final String name;
    private final BotProvider provider;
    private final JavaOptions options;
    private final JavaOptions.Applied bots;

    Shipped(String name, BotProvider provider, JavaOptions options) {
        this.name = name;
        this.provider = provider;
        this.options = options;
        bots = options.applyTo(provider);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Path> files() {
        List<Path> files = new ArrayList<>(options.files());
        files.add(classes());
        return files;
    }

    @Override
    public Path classes() {
        return FileTree.home(provider.getClass());
    }

    @Override
    public JavaOptions options() {
        return options;
    }

    @Override
    public Tuning tuning() {
        return bots.tuning();
    }

    @Override
    public boolean followsFiles() {
        return false;
    }

    @Override
    public Supplier<Bot> load() {
        return bots;
    }

    @Override
    public Rerunner openForReruns(Duration turnLimit) {
        return new LocalRerunner(bots, turnLimit);
    }

    @Override
    public TunablePlayer open(Duration turnLimit) {
        return new Opened(turnLimit);
    }

    private final class Opened extends LocalPlayer implements TunablePlayer {
        private Opened(Duration turnLimit) {
            super(name, bots, turnLimit);
        }

        @Override
        public void setWeights(Map<String, Double> weights) {
            setBots(bots.with(weights));
        }
    }
}
