/** Hosting and joining, and what a room adds to the table. Internal: may change in any release. */
@NullMarked
package baize.pool.view.online;

import org.jspecify.annotations.NullMarked;
