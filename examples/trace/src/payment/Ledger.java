package payment;

import java.util.ArrayList;
import java.util.List;

/** Every transaction of the day. */
public class Ledger {
  private final List<String> transactions = new ArrayList<>();

  public void saveTransaction(String equipment, int hours) {
    transactions.add(equipment + " rented for " + hours);
  }

  public void deleteTransaction(int number) {
    transactions.remove(number);
  }
}
