package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.host.sandbox.Sandbox;
import fathom.engine.rules.Metering;

/** A bot in the judge's sandbox. The toolkit ends its turns and retries them, and this says what came of each. */
final class SandboxPlayer implements Player {
    private static final String EXCEEDED = "exceeded CPU limit";

    private final String name;
    private final Sandbox sandbox;

    SandboxPlayer(String name, Sandbox sandbox) {
        this.name = name;
        this.sandbox = sandbox;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pilot newPilot() {
        return newPilot(0);
    }

    @Override
    public Pilot newPilot(long seed) {
        int dragon = sandbox.newDragon();
        return new Pilot() {
            @Override
            public Answer ask(Observation view) {
                return answer(sandbox.ask(dragon, seed, view));
            }

            @Override
            public void stop() {
                sandbox.stop(dragon);
            }
        };
    }

    @Override
    public void close() {
        sandbox.close();
    }

    private static Answer answer(Sandbox.Turn turn) {
        if (!turn.failure().isEmpty()) {
            Answer failed = Answer.lost(turn.failure(), turn.stderr());
            return switch (turn.failure()) {
                case EXCEEDED -> failed.metered(new Metering(Metering.LIMIT, true, true));
                case Problem.OUT_OF_TIME -> failed.metered(new Metering(Metering.NONE.points(), false, true));
                default -> failed;
            };
        }
        Answer answer = Answer.of(turn.stdout(), turn.cut(), turn.stderr())
                .metered(new Metering(turn.points(), turn.retried().equals(EXCEEDED), false))
                .traced(turn.trace());
        if (!turn.untraced().isEmpty()) {
            answer = answer.untraced(turn.untraced());
        }
        return turn.retried().isEmpty() ? answer : answer.after(Problem.retried(turn.retried(), ""));
    }
}
