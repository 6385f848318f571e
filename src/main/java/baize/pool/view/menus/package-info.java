/** Pool's menu entries and dialogs. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view.menus;

import org.jspecify.annotations.NullMarked;
