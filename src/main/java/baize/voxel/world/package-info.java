/**
 * The landscape as data: chunks of blocks with their trees and the hall's plot, the player's edits, meshing, baked
 * light and the walker. One block is one metre; x runs east, y up and z south. Internal: may change in any release.
 */
@NullMarked
package baize.voxel.world;

import org.jspecify.annotations.NullMarked;
