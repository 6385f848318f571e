/** Synthesized sounds, and a player that places them in space. Internal: may change in any release. */
@NullMarked
package baize.sound;

import org.jspecify.annotations.NullMarked;
