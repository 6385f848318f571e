/** What is on the table in the scene graph: the balls, the cue, their shadows and flames. Internal: may change in any release. */
@NullMarked
package baize.pool.view.table;

import org.jspecify.annotations.NullMarked;
