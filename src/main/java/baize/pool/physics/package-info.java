/**
 * The pool simulator, a public API: a table, balls and a strike go in, and ordered events and a trajectory come out.
 * Start at {@link baize.pool.physics.Simulator}.
 *
 * <p>Units are metres, seconds and radians. The cloth is x in [0, width] and y in [0, length], the head rail is y = 0,
 * and z is up. Every public class is immutable and safe to share between threads, and the same input gives the same
 * bits on every JVM. A bad argument raises an {@link java.lang.IllegalArgumentException} that names it.
 */
@NullMarked
package baize.pool.physics;

import org.jspecify.annotations.NullMarked;
