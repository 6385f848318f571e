package baize.obj;

/** Numbers distinct triples of ints from 0, in the order that they are first seen. */
final class TripleTable {
    private final IntList triples = new IntList();

    /** Open addressing; a slot holds a triple's number + 1. */
    private int[] slots = new int[8];

    private int hashed;

    int size() {
        return triples.size() / 3;
    }

    int get(int number, int component) {
        return triples.get(3 * number + component);
    }

    int numberOf(int a, int b, int c) {
        int slot = slotOf(a, b, c);
        if (slots[slot] == 0) {
            slots[slot] = append(a, b, c) + 1;
            if (2 * ++hashed > slots.length) {
                rehash();
            }
            return size() - 1;
        }
        return slots[slot] - 1;
    }

    /**
     * The same, faster, where {@code a} is a position's index. Most positions occur in one triple only, which
     * {@code firstUse} then finds without hashing. That array may be left as it is for the next table.
     */
    int numberOf(int a, int b, int c, int[] firstUse) {
        int first = firstUse[a];
        if (first >= size() || get(first, 0) != a) {
            firstUse[a] = size();
            return append(a, b, c);
        }
        return get(first, 1) == b && get(first, 2) == c ? first : numberOf(a, b, c);
    }

    private int append(int a, int b, int c) {
        triples.add(a);
        triples.add(b);
        triples.add(c);
        return size() - 1;
    }

    private int slotOf(int a, int b, int c) {
        long golden = 0x9E3779B97F4A7C15L;
        long hash = Long.rotateLeft(Long.rotateLeft(a * golden + b, 23) * golden + c, 23) * golden;
        int mask = slots.length - 1;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
        for (int n = slots[slot] - 1; n >= 0; n = slots[slot] - 1) {
            if (get(n, 0) == a && get(n, 1) == b && get(n, 2) == c) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rehash() {
        int[] old = slots;
        slots = new int[2 * old.length];
        for (int entry : old) {
            if (entry != 0) {
                slots[slotOf(get(entry - 1, 0), get(entry - 1, 1), get(entry - 1, 2))] = entry;
            }
        }
    }
}
