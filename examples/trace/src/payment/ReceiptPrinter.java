package payment;

public class ReceiptPrinter {
  public void printReceipt(int cents) {
    System.out.println(formatPayment(cents));
  }

  private String formatPayment(int cents) {
    return "Paid: %.2f".formatted(cents / 100.0);
  }
}
