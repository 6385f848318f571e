/** Pool in the window: the mode, which wires the states of the packages below together. Render thread only. Internal: may change in any release. */
@NullMarked
package baize.pool.view;

import org.jspecify.annotations.NullMarked;
