package payment;

/** The cashier's till. */
public class Till {
  private final ReceiptPrinter printer = new ReceiptPrinter();

  /** Gives the change, in cents. */
  public int takeCashPayment(int due, int given) {
    printer.printReceipt(due);
    return given - due;
  }

  public void takeCardPayment(int due) {
    printer.printReceipt(due);
  }
}
