/** Flames and shadows. Internal: may change in any release. */
@NullMarked
package baize.effects;

import org.jspecify.annotations.NullMarked;
