package baize.obj;

import com.jme3.asset.ModelKey;
import com.jme3.scene.Node;
import java.util.Objects;

/** Carries what {@link ObjLoader#load} read back through the asset manager, when no scene graph is wanted. */
final class UnbuiltModel extends Node {
    private final ObjLoader loaded;

    /** Asks for an {@link UnbuiltModel}, which the manager's cache then keeps apart from the built model of that name. */
    static final class Key extends ModelKey {
        Key(String name) {
            super(name);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key && super.equals(other);
        }

        @Override
        public int hashCode() {
            return Objects.hash(getName(), Key.class);
        }
    }

    UnbuiltModel(ObjLoader loaded) {
        this.loaded = loaded;
    }

    ObjLoader loaded() {
        return loaded;
    }
}
