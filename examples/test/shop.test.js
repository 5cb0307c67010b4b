import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Cart } from '../src/shop/cart.js';
import { checkout } from '../src/shop/checkout.js';
import { renderReceipt } from '../src/shop/receipt.js';

function cartOf(cents) {
  const cart = new Cart();
  cart.add('Teapot', cents);
  return cart;
}

test('a small order pays for shipping', () => {
  assert.equal(checkout(cartOf(2000)).total, 2490);
});

test('an order of $50 ships free', () => {
  assert.equal(checkout(cartOf(5000)).shipping, 0);
});

test('the receipt ends with the total', () => {
  assert.match(renderReceipt(checkout(cartOf(2000))), /Total {2}\$24\.90$/);
});
