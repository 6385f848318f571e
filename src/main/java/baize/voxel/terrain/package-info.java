/**
 * The shape of the land: seeded simplex noise, and the height of every column. Public API.
 *
 * <pre>{@code
 * int surface = new Terrain(42).height(-729, 60); // 12
 * }</pre>
 *
 * <p>The formulas are those of <a href="https://github.com/moderateMan/moderate-babylonjs-world">
 * moderate-babylonjs-world</a>. A seed gives the same bits on every JVM and in every release.
 */
@NullMarked
package baize.voxel.terrain;

import org.jspecify.annotations.NullMarked;
