/** The scene graph that mirrors a hall, with its table, balls and cue. Internal: may change in any release. */
@NullMarked
package baize.hall.view;

import org.jspecify.annotations.NullMarked;
