/** Overhead pictures of shots, drawn without a display. Internal: may change in any release. */
@NullMarked
package baize.pool.plot;

import org.jspecify.annotations.NullMarked;
