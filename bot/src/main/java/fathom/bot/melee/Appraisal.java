package fathom.bot.melee;

import fathom.bot.search.Situation;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import java.util.Arrays;

/** Measures every {@link Factor} of an action but the search's, from the {@link Field} that it would leave. */
final class Appraisal {
    private static final double NONE = -99;
    private static final double MOST_WORTH = 3;
    private static final int CONTROL_ROUNDS = 4;

    private final Situation situation;
    private final Field field;
    private final Window window;
    private final double[] amounts = new double[Factor.ALL.size()];
    private int victim;
    private double lead;

    Appraisal(Situation situation, Field field) {
        this.situation = situation;
        this.field = field;
        window = field.window;
    }

    /**
     * Returns the amounts by ordinal, which the next call overwrites.
     *
     * @param rammed the index of the dragon whose head the move ends on, or {@link Field#NOBODY}
     */
    double[] measure(Action action, int rammed) {
        Arrays.fill(amounts, 0);
        victim = rammed;
        boolean rams = victim != Field.NOBODY;
        int steps = action instanceof Action.Move move ? move.steps() : 0;
        field.play(action, rams ? steps - 1 : steps);
        Fighter self = field.get(field.self());
        if (rams) {
            measureRam(self);
        } else if (steps > 0) {
            int gain = self.length - situation.world.length();
            set(Factor.GAIN, gain);
            set(Factor.PLENTY, gain * plenty());
            set(Factor.BREEDS, gain > 0 && self.length == 2 * Rules.SHORTEST_DRAGON);
            set(Factor.SPRINT, steps > 1);
        } else {
            set(Factor.SPLIT, true);
        }
        measureRaces(rams ? field.self() : Field.NOBODY);
        field.aim();
        measureOtherFights();
        if (!rams && self.head != 0) {
            measureRisks(self);
            measureThreats(self);
            measureGround(self);
            measureExits(self);
        }
        return amounts;
    }

    private void measureRam(Fighter self) {
        Fighter enemy = field.get(victim);
        set(Factor.RAM, true);

        // Segments paid for the sprint are lost as well.
        set(Factor.EXCHANGE, enemy.length + enemy.bounty - situation.world.length());
        set(Factor.DROPS, field.race(self.drops | enemy.drops, false, 0, field.self(), victim));
        set(Factor.RAM_NUMBERS, field.balance());
        set(Factor.RAM_RICH, field.balance() * richness());
        field.ram(victim);
    }

    private void measureRaces(int dead) {
        double withBeds = field.race(field.pearls(), true, 0, dead, victim);
        lead = field.race(field.pearls(), false, 0, dead, victim);
        set(Factor.OUR_PEARLS, field.ours);
        set(Factor.THEIR_PEARLS, field.theirs);
        set(Factor.DUE_PEARLS, withBeds - lead);
    }

    /** Of two that could strike each other, the one that moves first has the choice. */
    private void measureOtherFights() {
        for (int attacker = 0; attacker < field.count(); attacker++) {
            Fighter striker = field.get(attacker);
            double best = 0;
            for (int target = 0; isBystander(attacker) && target < field.count(); target++) {
                Fighter struck = field.get(target);
                if ((striker.strikes & struck.head) != 0
                        && struck.friend != striker.friend
                        && !struck.queen
                        && isBystander(target)
                        && (attacker < target || attacker > field.self())) {
                    double worth = victim == Field.NOBODY
                            ? field.collide(attacker, target, lead)
                            : field.exchange(attacker, target);
                    best = Math.max(best, striker.friend ? worth : -worth);
                }
            }
            add(striker.friend ? Factor.MATES_TRADES : Factor.MATES_RISK, Math.min(MOST_WORTH + 1, best));
        }
    }

    private boolean isBystander(int index) {
        return index != field.self() && index != victim;
    }

    private void measureRisks(Fighter self) {
        double worst = NONE;
        double nearly = 0;
        int strikers = 0;
        for (int i = 0; i < field.self(); i++) {
            Fighter enemy = field.get(i);
            if (enemy.friend || (further(enemy.strikes) & self.head) == 0) {
                continue;
            }
            double worth = -field.collide(i, field.self(), lead);
            if ((enemy.strikes & self.head) == 0) {
                nearly = Math.max(nearly, worth);
                continue;
            }
            strikers++;
            if (worth > worst) {
                worst = worth;
                set(Factor.LONGER, Math.max(-MOST_WORTH, Math.min(MOST_WORTH, -field.exchange(i, field.self()))));
            }
        }
        double caution = situation.stance.caution;
        set(Factor.IN_REACH, Math.min(2, strikers) * caution * caution);
        set(Factor.THEIR_TRADE, Math.max(0, worst) * caution);
        set(Factor.NEAR_REACH, Math.min(MOST_WORTH, nearly));
    }

    private void measureThreats(Fighter self) {
        long within = further(self.strikes);
        long covered = 0;
        for (int i = 0; i < field.count(); i++) {
            covered |= field.get(i).friend ? field.get(i).strikes : 0;
        }
        for (int i = 0; i < field.self(); i++) {
            Fighter enemy = field.get(i);
            long exits = window.step(enemy.head) & field.free();
            if (!enemy.friend && enemy.queen) {
                set(Factor.CORNERS_QUEEN, 3 - Math.min(3, few(exits & ~covered) + (isOnRim(enemy) ? 1 : 0)));
            } else if (!enemy.friend && (within & enemy.head) != 0) {
                double worth = Math.min(MOST_WORTH, field.collide(field.self(), i, lead));
                raise(Factor.OUR_TRADE, worth);
                raise(Factor.THREAT, (self.strikes & enemy.head) != 0 ? 1 : 0);
                raise(Factor.PIN, exits != 0 && (exits & ~self.strikes) == 0 && !isOnRim(enemy) ? worth : 0);
            }
        }
    }

    private void measureGround(Fighter self) {
        int nearest = Window.ROUNDS + 1;
        for (int i = 0; i < field.self(); i++) {
            Fighter other = field.get(i);
            nearest = other.friend || other.queen ? nearest : Math.min(nearest, other.roundsTo(self.head));
        }
        double closeness = (Window.ROUNDS + 1 - nearest) / 3.0;
        set(Factor.FACE_TO_FACE, nearest == 1);
        set(Factor.PRESSURE, closeness);
        set(Factor.NUMBERS, closeness * field.balance());
        set(Factor.RICH_NUMBERS, closeness * field.balance() * richness());
        long held = 0;
        long lost = 0;
        for (int round = 1; round <= CONTROL_ROUNDS; round++) {
            for (int i = 0; i < field.count(); i++) {
                long won = field.get(i).within[round] & window.beds() & ~(held | lost);
                held |= field.get(i).friend ? won : 0;
                lost |= field.get(i).friend ? 0 : won;
            }
        }
        set(Factor.BED_CONTROL, (Long.bitCount(held) - Long.bitCount(lost)) / 4.0);
        set(Factor.BLOCKED_BEDS, few(self.body & window.food(1) & ~window.food(0)));
    }

    private void measureExits(Fighter self) {

        long contested = 0;
        for (int i = 0; i < field.self(); i++) {
            Fighter other = field.get(i);
            contested |= other.within[1];

            if (other.friend && !isOnRim(other)) {
                int exits = few(window.step(other.head) & field.free());
                add(Factor.BOXES_MATE, exits == 0 ? 1 : 0);
                add(Factor.CROWDS_MATE, (exits == 1 ? 1 : 0) + ((other.within[1] & self.head) != 0 ? 1 : 0));
            }
        }
        int own = few(window.step(self.head) & field.free() & ~contested);
        set(Factor.CONTESTED_EXITS, isOnRim(self) ? 0 : 2 - Math.min(2, own));
    }

    private long further(long strikes) {
        return strikes | window.step(strikes & field.free());
    }

    private double plenty() {
        return Math.min(1, few(window.food(0)) / (3.0 * (field.self() + 1)));
    }

    private double richness() {
        return Math.min(1, window.income());
    }

    private static boolean isOnRim(Fighter fighter) {
        return (fighter.head & Window.rim()) != 0;
    }

    /** Counts a set that is known to be small, which is cheaper than {@code bitCount} once compiled to C. */
    private static int few(long cells) {
        int count = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            count++;
        }
        return count;
    }

    private void set(Factor factor, boolean holds) {
        set(factor, holds ? 1 : 0);
    }

    private void set(Factor factor, double amount) {
        amounts[factor.ordinal()] = amount;
    }

    private void add(Factor factor, double amount) {
        amounts[factor.ordinal()] += amount;
    }

    private void raise(Factor factor, double amount) {
        set(factor, Math.max(amounts[factor.ordinal()], amount));
    }
}
