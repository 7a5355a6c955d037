/** Says what {@code mvn -q -Prun} is doing, in the same way on every system. */
class Announce {
    public static void main(String[] args) {
        System.out.println("Building Miau Editor. The first time, this fetches its libraries. The window then opens.");
    }
}
