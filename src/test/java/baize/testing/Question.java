package baize.testing;

import com.jme3.app.SimpleApplication;
import java.io.Serializable;

/** Code that a test sends to the running game, to be run on its render thread. Whatever it captures or returns must be serializable. */
@FunctionalInterface
public interface Question<T> extends Serializable {
    T ask(SimpleApplication app) throws Exception;
}
