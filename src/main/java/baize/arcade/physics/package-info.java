/**
 * A 2D rigid-body engine in which any picture is a body. Start at {@link baize.arcade.physics.World}.
 *
 * <p>The public types are stable API. They use metres, kilograms, seconds and radians, with y up and angles
 * anticlockwise. The package-private classes behind them measure length in pixels, so that every tolerance is a fixed
 * part of a pixel at any scale.
 */
@NullMarked
package baize.arcade.physics;

import org.jspecify.annotations.NullMarked;
