package baize.obj;

import java.util.Arrays;

/** A growing list of ints, or of floats by their bits. It grows by pages, so it never holds a second copy of itself. */
final class IntList {
    private static final int PAGE_BITS = 15;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;
    private static final int IN_PAGE = PAGE_SIZE - 1;

    /** Only the first page starts small, since a model may have very many small parts. */
    private int[] last = new int[4];

    private int[][] pages = {last};
    private int usedInLast;
    private int size;

    int size() {
        return size;
    }

    void add(int value) {
        if (usedInLast == last.length) {
            grow();
        }
        last[usedInLast++] = value;
        size++;
    }

    void addAll(int[] values, int count) {
        if (usedInLast + count > last.length) {
            for (int i = 0; i < count; i++) {
                add(values[i]);
            }
            return;
        }
        System.arraycopy(values, 0, last, usedInLast, count);
        usedInLast += count;
        size += count;
    }

    int get(int index) {
        return pages[index >>> PAGE_BITS][index & IN_PAGE];
    }

    void set(int index, int value) {
        pages[index >>> PAGE_BITS][index & IN_PAGE] = value;
    }

    void addFloat(float value) {
        add(Float.floatToRawIntBits(value));
    }

    float getFloat(int index) {
        return Float.intBitsToFloat(get(index));
    }

    void setFloat(int index, float value) {
        set(index, Float.floatToRawIntBits(value));
    }

    private void grow() {
        int page = size >>> PAGE_BITS;
        if (page == 0) {
            last = Arrays.copyOf(last, 2 * last.length);
        } else {
            pages = page < pages.length ? pages : Arrays.copyOf(pages, 2 * page);
            last = new int[PAGE_SIZE];
            usedInLast = 0;
        }
        pages[page] = last;
    }
}
