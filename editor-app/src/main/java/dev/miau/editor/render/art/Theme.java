package dev.miau.editor.render.art;

import java.awt.Color;

/** The colours of the board. */
public enum Theme {
    DARK,
    LIGHT;

    /** Returns the colour around the board. */
    public Color backdrop() {
        return pick(0x0f1419, 0xe6eaf0);
    }

    /** Returns the colour of an empty cell. */
    public Color floor() {
        return pick(0x171d26, 0xfafbfc);
    }

    /** Returns the colour of the lines between cells. */
    public Color gridLine() {
        return pick(0x252e3b, 0xd9dee6);
    }

    /** Returns the colour of ordinary text. */
    public Color text() {
        return pick(0xe8edf4, 0x1c2430);
    }

    /** Returns the colour of rulers and other quiet text. */
    public Color mutedText() {
        return pick(0x8d99ab, 0x586476);
    }

    /** Returns the blue of the selection and of a lit rule. */
    public Color accent() {
        return pick(0x58a0ff, 0x1a62d0);
    }

    /** Returns the grey of the line around a sentence. */
    public Color outline() {
        return pick(0x657184, 0x808b9c);
    }

    /** Returns the colour behind a rule's number. */
    public Color badge() {
        return pick(0x3d485c, 0x4b576b);
    }

    /** Returns the colour of a rule's number. */
    public Color badgeText() {
        return pick(0xf4f7fb, 0xffffff);
    }

    /** Returns the colour of what went well. */
    public Color success() {
        return pick(0x5ad18c, 0x14753e);
    }

    /** Returns the colour of what needs a look. */
    public Color warning() {
        return pick(0xf2b447, 0x8f5a00);
    }

    /** Returns the colour of what is wrong. */
    public Color danger() {
        return pick(0xff7570, 0xc02730);
    }

    /** Returns the colour of a broken claim, where it must differ from that of no win. */
    Color claim() {
        return pick(0xd2a0ff, 0x8430ce);
    }

    Color nounInk() {
        return pick(0xff9ec7, 0xb81d68);
    }

    Color nounFill() {
        return pick(0x2a2030, 0xffedf5);
    }

    Color operatorFill() {
        return pick(0x2b3545, 0xe4e9f0);
    }

    Color propertyFill() {
        return pick(0xf2cb57, 0xffd451);
    }

    Color propertyEdge() {
        return pick(0xf2cb57, 0xb98a0c);
    }

    Color propertyInk() {
        return pick(0x201a08, 0x2b2103);
    }

    private Color pick(int dark, int light) {
        return new Color(this == DARK ? dark : light);
    }
}
