/** Holder's course has no Java shell, so this has the spellings of both its C++ and its Python one. */
class Percept {
  public boolean Stench, Breeze, Glitter, Bump, Scream;
  public boolean stench, breeze, glitter, bump, scream;
}
