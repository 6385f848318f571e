/** The meshes of the table, the balls and the cue, and the catalogue of balls. Internal: may change in any release. */
@NullMarked
package baize.pool.table;

import org.jspecify.annotations.NullMarked;
