package baize.pool.ai;

import baize.pool.rules.Position;
import baize.pool.rules.Verdict;

/** One simulated shot: its verdict, the position after it, and what that is worth to the shooter. */
record Trial(Verdict verdict, Position after, double worth) {}
