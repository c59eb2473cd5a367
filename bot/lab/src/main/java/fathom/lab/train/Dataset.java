package fathom.lab.train;

import fathom.bot.prior.Policy;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One network's turns. No game has turns in both parts.
 *
 * @param weight how many turns of the games a sample stands for
 */
record Dataset(Policy policy, List<Sample> training, List<Sample> heldOut, ToDoubleFunction<Sample> weight) {}
