package baize.arcade.physics;

/**
 * Two bodies pushing on each other during one step. A pair has one of these a step, however many points touch.
 *
 * @param first the body that was added to the world first
 * @param point where the push was strongest
 * @param normal the unit direction of the push on {@code second}
 * @param impulse the push over the whole step, without friction, in newton seconds
 * @param began whether the bodies have just met. They part again when they are a pixel apart
 */
public record Collision(Body first, Body second, Vec point, Vec normal, double impulse, boolean began) {}
