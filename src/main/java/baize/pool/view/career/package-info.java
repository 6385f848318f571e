/** The career screen: its pages, charts and bracket. Internal: may change in any release. */
@NullMarked
package baize.pool.view.career;

import org.jspecify.annotations.NullMarked;
