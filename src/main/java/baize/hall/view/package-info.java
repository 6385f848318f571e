/** The scene graph that mirrors a hall. Internal: may change in any release. */
@NullMarked
package baize.hall.view;

import org.jspecify.annotations.NullMarked;
