package baize.pool.ai;

import baize.pool.rules.Position;
import baize.pool.rules.Verdict;

/** One simulated shot: its verdict, whether it hit a ball, the position after it, and its worth to the shooter. */
record Trial(Verdict verdict, boolean hit, Position after, double worth) {}
